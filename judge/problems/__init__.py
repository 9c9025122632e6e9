"""What a problem is: its spec, constraints, generated inputs and game rules."""
