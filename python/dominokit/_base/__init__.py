"""What every other part uses: errors, checks of arguments, files and intervals."""
