"""Times gensim, PecanPy and igraph on one thread, for test/bench/peers.ts, which sends a task as JSON."""

import json
import sys
import time
from collections.abc import Callable
from typing import Any, TypeVar

import igraph
from gensim.models import Word2Vec
from pecanpy.pecanpy import SparseOTF

Result = TypeVar("Result")
Task = dict[str, Any]


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def node2vec(task: Task) -> Task:
    """gensim trains on PecanPy's walks, as it does inside PecanPy, whose time is therefore the sum."""
    graph = SparseOTF(p=task["p"], q=task["q"], workers=1, random_state=task["seed"])
    graph.read_edg(task["edges"], weighted=False, directed=False)
    # Numba compiles on every call, so the time of a call with next to no walking is taken off.
    graph.simulate_walks(1, 1)
    _, compiling = timed(lambda: graph.simulate_walks(1, 1))
    walks, walking = timed(lambda: graph.simulate_walks(task["walksPerNode"], task["walkLength"] - 1))
    settings = {"vector_size": task["dimensions"], "window": task["window"], "alpha": task["learningRate"]}
    model, training = timed(
        lambda: Word2Vec(walks, sg=1, negative=5, min_count=0, sample=0, epochs=1, workers=1, **settings)
    )
    vectors = {node: model.wv[node].tolist() for node in graph.nodes} if task["wantsVectors"] else {}
    return {"walks": len(walks), "gensim": training, "pecanpy": training + walking - compiling, "vectors": vectors}


def pagerank(task: Task) -> Task:
    graph = igraph.Graph.Read_Edgelist(task["edges"], directed=True)
    values, seconds = timed(lambda: graph.pagerank(damping=task["damping"]))
    return {"values": values, "seconds": seconds}


json.dump({"node2vec": node2vec, "pagerank": pagerank}[sys.argv[1]](json.load(sys.stdin)), sys.stdout)
