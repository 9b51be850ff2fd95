// What the solver is measured against. `scripts/bench-giant` builds this for the machine it is on.
//
//   baselines m4ri N    reduces an N×(N+1) system, and prints the processor seconds
//   baselines chase N   chases the first row on standard input down the all-on N×N board, and
//                       prints the processor seconds
//   baselines count N   does the same, but prints the number of presses
//
// Each fails if its answer is wrong.

#include <m4ri/m4ri.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double processor_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec + now.tv_nsec * 1e-9;
}

static void require(int condition, const char *complaint) {
  if (condition) return;
  fprintf(stderr, "%s\n", complaint);
  exit(1);
}

static void reduce(int n) {
  mzd_t *matrix = mzd_init(n, n), *planted = mzd_init(n, 1), *found = mzd_init(n, 1);
  mzd_randomize(matrix);
  mzd_randomize(planted);
  mzd_t *wanted = mzd_mul_naive(NULL, matrix, planted);
  mzd_t *system = mzd_concat(NULL, matrix, wanted);

  double start = processor_seconds();
  int rank = mzd_echelonize(system, 1);
  double seconds = processor_seconds() - start;

  for (int row = 0, pivot = 0; row < rank; row++) {
    while (!mzd_read_bit(system, row, pivot)) pivot++;
    require(pivot < n, "M4RI found no solution.");
    mzd_write_bit(found, pivot, 0, mzd_read_bit(system, row, n));
  }
  require(mzd_equal(mzd_mul_naive(NULL, matrix, found), wanted), "M4RI's solution is wrong.");
  printf("%.9f\n", seconds);
}

// A row that starts a cache line, with a zero word on each side.
static uint64_t *new_row(long words) {
  size_t bytes = 64 * (words / 8 + 3);
  uint64_t *row = aligned_alloc(64, bytes);
  require(row != NULL, "There is no memory for a row.");
  return (uint64_t *)memset(row, 0, bytes) + 8;
}

static void step(uint64_t *restrict above, const uint64_t *restrict row, long words) {
  for (long i = 0; i < words; i++)
    above[i] ^= ~row[i] ^ (row[i] << 1 | row[i - 1] >> 63) ^ (row[i] >> 1 | row[i + 1] << 63);
}

static void chase(long n, int counting) {
  long words = (n + 63) / 64;
  uint64_t *above = new_row(words), *row = new_row(words), presses = 0;
  for (long column = 0; column < n; column++)
    row[column / 64] |= (uint64_t)(getchar() == '1') << column % 64;

  double start = processor_seconds();
  for (long rows_done = 0; rows_done < n; rows_done++) {
    if (counting)
      for (long i = 0; i < words; i++) presses += __builtin_popcountll(row[i]);
    step(above, row, words);
    above[words - 1] &= UINT64_MAX >> (-n & 63);
    uint64_t *below = above;
    above = row;
    row = below;
  }
  double seconds = processor_seconds() - start;

  for (long i = 0; i < words; i++) require(row[i] == 0, "The chase leaves the last row lit.");
  if (counting)
    printf("%llu\n", (unsigned long long)presses);
  else
    printf("%.9f\n", seconds);
}

int main(int argc, char **argv) {
  require(argc == 3 && atoi(argv[2]) > 0, "Usage: baselines m4ri|chase|count N");
  if (strcmp(argv[1], "m4ri") == 0)
    reduce(atoi(argv[2]));
  else
    chase(atoi(argv[2]), strcmp(argv[1], "count") == 0);
}
