"""What a run leaves: files of rows that can be resumed, tables and plots."""
