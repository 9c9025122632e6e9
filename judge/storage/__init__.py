"""What the judge keeps on disk between runs: a cache and the history."""
