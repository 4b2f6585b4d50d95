"""Trains the reader's network and writes its weights for Go."""
