"""What each place sounds like, behind the race."""
