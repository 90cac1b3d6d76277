"""The worker thread, and the engine that only it may touch."""
