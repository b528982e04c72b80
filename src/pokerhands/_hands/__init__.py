"""What a hand is, who wins and why, one hand at a time or in arrays."""
