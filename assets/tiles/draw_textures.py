#!/usr/bin/env python3
"""Draws the built-in tile textures: faint light and dark strokes over a tile's own colour."""
import math
import pathlib
import random
import struct
import zlib

SIDE = 128
LIGHT, DARK = 255, 0


def scatter(count, apart):
    points = []
    while len(points) < count:
        point = (random.uniform(0.17, 0.83), random.uniform(0.17, 0.83))
        if all(math.dist(point, other) > apart for other in points):
            points.append(point)
    return points


def wave(x, y, length, height, turns):
    steps = [k / 12 for k in range(13)]
    return [(x + length * (t - 0.5), y + height * math.sin(t * turns * math.tau)) for t in steps]


# Each pattern yields strokes: (points, radius, grey, opacity).
def tufts():
    for k, (x, y) in enumerate(scatter(11, 0.16)):
        for lean in (-0.03, 0, 0.03):
            blade = [(x + lean / 2, y), (x + lean * 1.2, y - 0.055 + abs(lean) / 2)]
            yield blade, 0.006, DARK if k % 3 else LIGHT, 0.17


def dunes():
    for x, y in scatter(5, 0.24):
        yield wave(x, y, 0.3, -0.03, 0.7), 0.009, LIGHT, 0.25
        yield wave(x, y + 0.02, 0.28, -0.03, 0.7), 0.011, DARK, 0.09


def ripples():
    for x, y in scatter(3, 0.3):
        yield wave(x, y, 0.2, 0.011, 1.5), 0.006, LIGHT, 0.13


def cracks():
    for x, y in scatter(5, 0.24):
        heading, line = random.uniform(0, math.tau), [(x, y)]
        for _ in range(4):
            heading += random.uniform(-0.9, 0.9)
            x, y = x + 0.06 * math.cos(heading), y + 0.06 * math.sin(heading)
            line.append((x, y))
        yield line, 0.005, DARK, 0.17


def pebbles():
    for x, y in scatter(16, 0.1):
        radius = random.uniform(0.008, 0.022)
        yield [(x, y), (x + 0.012, y)], radius, random.choice((LIGHT, DARK, DARK)), 0.13


def furrows():
    for k in range(7):
        yield [(0.2 + 0.1 * k, 0.1), (0.2 + 0.1 * k, 0.9)], 0.014, DARK, 0.09


def distance_to_segment(point, start, end):
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    along = min(max(along, 0), 1)
    return math.dist(point, (start[0] + along * dx, start[1] + along * dy))


def pixel(strokes, point):
    best = (0, 0)
    for line, radius, grey, opacity in strokes:
        away = min(distance_to_segment(point, *segment) for segment in zip(line, line[1:]))
        cover = min(max((radius - away) * SIDE + 0.5, 0), 1)
        best = max(best, (round(255 * opacity * cover), grey if cover else 0))
    return bytes(reversed(best))


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


for pattern in (tufts, dunes, ripples, cracks, pebbles, furrows):
    random.seed(pattern.__name__)
    strokes = list(pattern())
    places = [(k + 0.5) / SIDE for k in range(SIDE)]
    rows = b"".join(b"\0" + b"".join(pixel(strokes, (x, y)) for x in places) for y in places)
    pathlib.Path(__file__).with_name(pattern.__name__ + ".png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", SIDE, SIDE, 8, 4, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))
