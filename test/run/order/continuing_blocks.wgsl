// Inner loops and switches in `continuing`, with merge blocks that nothing reaches.
/* test
out.data = [0, 0]
out.expect = [7, 30]
*/
@group(0) @binding(0) var<storage, read_write> out: array<u32, 2>;

@compute @workgroup_size(1)
fn main() {
  // The turns give 3 and 4, 7 and 8, 14 and 7.
  var turn = 0;
  loop {
    out[0] += 3 + 3 * u32(turn == 2);
    continuing {
      loop {
        if out[0] % 2 == 0 { out[0] /= 2; break; } else { out[0] += 1; break; }
      }
      turn++;
      break if turn == 3;
    }
  }
  loop {
    continuing {
      for (var i = 0u; i < 4; i++) {
        switch i {
          case 0 { if out[1] > 99 { continue; } else { break; } }
          default { if i == 1 { continue; } else { out[1] += i; continue; } }
        }
        out[1] += 10;
      }
      break if out[1] >= 30;
    }
  }
}
