error[unsupported-by-target]: shader model 6.0 does not have `f16`
   ┌─ filler.wgsl:16:25
   │
16 │   words.halves = Halves(start.second, f16(rows.second));
   │                         ^^^^^
   │
   = help: choose shader model 6.2 or later, or give `--shader-model auto`
