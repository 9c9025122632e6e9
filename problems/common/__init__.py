"""Generators and rules that several problems share."""
