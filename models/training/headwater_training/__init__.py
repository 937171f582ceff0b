"""Trains model bundles from the features that the engine exports."""
