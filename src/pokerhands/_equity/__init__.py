"""What are my chances: ranges, exact methods, sampling and outs."""
