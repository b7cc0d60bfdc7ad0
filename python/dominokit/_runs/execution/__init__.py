"""Playing a job's deals, on this process's threads or on an executor."""
