"""The `standard` profile: the trees, a model of the whole list, and the cross-encoder on the head, blended."""
