"""What permspec needs of the machine: files, folders, a cache, and a clean stop."""
