"""Prints how many of a folder's pictures `transformers` embeds in a second. It imports nothing of alapp."""

import sys
import time
from pathlib import Path

try:
    import torch
    from transformers import AutoImageProcessor, AutoModel
except ImportError:
    sys.exit(3)

from PIL import Image

MODEL = "facebook/dinov2-small"
BATCH = 16
BATCHES = 5


@torch.inference_mode()
def main():
    processor, model = AutoImageProcessor.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL).eval()
    paths = sorted(Path(sys.argv[1]).rglob("*.jpg"))

    def embed(batch):
        pictures = [Image.open(path).convert("RGB") for path in paths[batch * BATCH : (batch + 1) * BATCH]]
        model(**processor(images=pictures, return_tensors="pt"))

    embed(BATCHES)  # Warms up, untimed.
    began = time.perf_counter()
    for batch in range(BATCHES):
        embed(batch)
    print(BATCH * BATCHES / (time.perf_counter() - began))


if __name__ == "__main__":
    main()
