"""Mutation testing of the cases: does every small change to a right solution get caught?"""
