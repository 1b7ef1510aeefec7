"""AffectVec's objective written directly in torch, on the same pairs and with the same number of steps.

Usage: python benchmarks/torch_retrofit.py VECTORS OUTPUT.tsv
"""

import sys

import numpy as np
import torch
from torch.nn.functional import normalize

from affectkit.api.induction import plan
from affectkit.spaces.linalg import unit

planned = plan("en", method="affectvec", vectors=sys.argv[1], settings={"neighbour_weight": 0})
settings, space = planned.inducer.settings, planned.evidence.main_space(planned.seeds)
start = torch.from_numpy(unit(space.signature))
terms_by_step = planned.inducer.terms(start.numpy(), space.vocabulary, planned.evidence, planned.seeds)

found = [
    torch.nonzero(block @ start.T >= 1 - settings.beta) + torch.tensor([1024 * n, 0])
    for n, block in enumerate(start.split(1024))
]
neighbours = torch.cat(found)
neighbours = neighbours[neighbours[:, 0] > neighbours[:, 1]]


def cosines(rows, pairs):
    return (rows[pairs[:, 0]] * rows[pairs[:, 1]]).sum(dim=1)


original = cosines(start, neighbours)
vectors = start.clone().requires_grad_()
optimiser = torch.optim.SGD([vectors], lr=settings.rate)
for _ in range(settings.steps):
    optimiser.zero_grad()
    rows = normalize(vectors)
    loss = (original - cosines(rows, neighbours)).relu().sum()
    for term in next(terms_by_step):
        excess = term.sign * (cosines(rows, torch.from_numpy(term.pairs).long()) - torch.from_numpy(term.targets))
        loss = loss + term.weight * excess.relu().sum()
    loss.backward()
    optimiser.step()

rows = normalize(vectors.detach())
emotions = [name for name in planned.seeds.categories if name in space.vocabulary.rows]
scores = (rows @ rows[space.vocabulary.find_all(emotions)].T).relu().numpy()
with open(sys.argv[2], "w", encoding="utf-8") as stream:
    print("word", *emotions, sep="\t", file=stream)
    for word, line in zip(space.vocabulary.words, np.round(scores, 4).tolist(), strict=True):
        stream.write(word + "\t" + "\t".join(f"{value:.4f}" for value in line) + "\n")
