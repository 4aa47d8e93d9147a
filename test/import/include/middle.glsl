const vec2 MIDDLE = vec2(0.6, 0.5);
