const a = absent;
