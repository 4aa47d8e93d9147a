error[unknown-name]: cannot find `absent` in this scope
  ┌─ bad.wgsl:1:11
  │
1 │ const a = absent;
  │           ^^^^^^
