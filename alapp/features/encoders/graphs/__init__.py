"""Assembles compact ONNX graphs from published weights, so that neither PyTorch nor a converter is needed."""
