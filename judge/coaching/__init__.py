"""What the judge teaches: the smallest failure, the likely mistake, optimal play, growth."""
