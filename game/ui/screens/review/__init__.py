"""Looking back at a solve."""
