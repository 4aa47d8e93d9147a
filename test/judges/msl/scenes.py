"""An acceleration structure as include/rays.h reads it: a list of primitives."""

import struct
from collections.abc import Sequence

from judge.workload import Scene

Vector = Sequence[float]
# Two matrices of four columns, three points, then the type and what identifies the primitive.
PRIMITIVE = struct.Struct("<" + "3f4x" * 11 + "7I4x")
TRIANGLE, BOX = 1, 2


def pack(scene: Scene) -> bytes:
    records = []
    for number, instance in enumerate(scene.instances):
        rows = struct.unpack("<12f", instance.transform)
        to_world = [rows[column::4] for column in range(4)]
        matrices = [value for column in (*to_world, *inverse(to_world)) for value in column]
        for position, geometry in enumerate(instance.geometries):
            kind, layout = (TRIANGLE, "<9f") if geometry.triangles else (BOX, "<6f")
            shapes = struct.iter_unpack(layout, geometry.triangles or geometry.boxes)
            for index, points in enumerate(shapes):
                identity = instance.mask, number, instance.custom_data, position, index
                padded = (*points, 0, 0, 0)[:9]
                records.append(PRIMITIVE.pack(*matrices, *padded, kind, geometry.opaque, *identity))
    return b"".join(records) + bytes(PRIMITIVE.size)


def inverse(columns: Sequence[Vector]) -> list[Vector]:
    """Of an affine transform, whose last column is its translation."""
    x, y, z, shift = columns
    volume = dot(x, cross(y, z))
    rows = [[value / volume for value in row] for row in (cross(y, z), cross(z, x), cross(x, y))]
    return [*zip(*rows, strict=True), [-dot(row, shift) for row in rows]]


def dot(a: Vector, b: Vector) -> float:
    return sum(left * right for left, right in zip(a, b, strict=True))


def cross(a: Vector, b: Vector) -> Vector:
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]
