"""Mean-pooled E5 vectors of texts."""

from functools import partial
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from ..dataset import Floats
from ..members import THREADS
from ..optimise import has_bfloat16
from ..results import kept

# Larger batches fall out of a processor's cache, and run several times slower.
TOKENS_PER_BATCH = 768
TOKENS = 256
PART = 10_000


def embed(texts: list[str], name: str, device: str, work: Path) -> Floats:
    """A unit vector for each text, or NaN for an empty one. Each part is kept, so a stopped run resumes."""
    wanted = [" ".join(text.lower().split()) for text in texts]
    distinct = sorted(set(wanted) - {""}, key=lambda text: (len(text), text))
    parts = []
    for start in range(0, len(distinct), PART):
        part = distinct[start : start + PART]
        print(f"Embedding texts {start + 1:,} to {start + len(part):,} of {len(distinct):,}", flush=True)
        parts.append(kept(work, "vectors", [name, part], partial(encode, part, name, device)))
    vectors = np.concatenate([*parts, np.full_like(parts[0][:1], np.nan)])
    index = {text: row for row, text in enumerate(distinct)}
    return vectors[[index.get(text, -1) for text in wanted]]


@torch.no_grad()
def encode(texts: list[str], name: str, device: str) -> Floats:
    # Numba, under UMAP, leaves the shared OpenMP pool at its own size.
    torch.set_num_threads(THREADS)
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModel.from_pretrained(name).to(device, torch.bfloat16 if has_bfloat16(device) else None).eval()
    # E5 was trained with this prefix for comparing texts of one kind.
    tokens = tokenizer([f"query: {text}" for text in texts], truncation=True, max_length=TOKENS)["input_ids"]
    widths = np.array([-(-len(each) // 4) * 4 for each in tokens])
    vectors = np.empty((len(texts), model.config.hidden_size), dtype=np.float32)
    for width in np.unique(widths):
        alike = np.flatnonzero(widths == width)
        for rows in np.array_split(alike, -(-len(alike) * width // TOKENS_PER_BATCH)):
            batch = tokenizer.pad({"input_ids": [tokens[row] for row in rows]}, return_tensors="pt").to(device)
            states = model(**batch).last_hidden_state
            total = (states.float() * batch["attention_mask"][:, :, None]).sum(1)
            vectors[rows] = torch.nn.functional.normalize(total).cpu().numpy()
    return vectors
