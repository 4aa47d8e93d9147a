"""Tests of the MSL judge itself; docs/contributors/msl-judge.md has the command."""
