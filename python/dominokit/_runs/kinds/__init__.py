"""Each kind of run: its public function, its jobs and its result."""
