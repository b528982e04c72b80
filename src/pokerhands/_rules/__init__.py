"""Poker's rules, written once. The kernel's tables are derived from these."""
