// shader model 6.0

[numthreads(3, 1, 1)]
void main() {
}
