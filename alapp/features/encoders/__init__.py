"""The pretrained encoders."""
