from libc.stdint cimport uint64_t

ctypedef uint64_t u64

cdef extern from *:
    """
    #include <stdint.h>
    #if defined(_MSC_VER)
      #include <intrin.h>
      static inline int dc_lsb(uint64_t x) { unsigned long i; _BitScanForward64(&i, x); return i; }
      static inline int dc_msb(uint64_t x) { unsigned long i; _BitScanReverse64(&i, x); return i; }
      #define dc_flip _byteswap_uint64
    #else
      #define dc_lsb __builtin_ctzll
      #define dc_msb(x) (63 - __builtin_clzll(x))
      #define dc_flip __builtin_bswap64
    #endif
    #if defined(__POPCNT__) || (defined(__GNUC__) && defined(__aarch64__))
      #define dc_popcount __builtin_popcountll
    #else
      /* Where the instruction cannot be assumed, the built-in is a call into libgcc. */
      static inline int dc_popcount(uint64_t x) {
          x -= (x >> 1) & 0x5555555555555555ULL;
          x = (x & 0x3333333333333333ULL) + ((x >> 2) & 0x3333333333333333ULL);
          return (int)((((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
      }
    #endif
    #define dc_to_bytes(words, count) PyBytes_FromStringAndSize((char *)(words), 8 * (count))
    #define dc_is_compiled() 1
    """
    int lsb "dc_lsb"(u64 bitboard) noexcept
    int msb "dc_msb"(u64 bitboard) noexcept
    u64 flip "dc_flip"(u64 bitboard) noexcept
    int popcount "dc_popcount"(u64 bitboard) noexcept
    bytes to_bytes "dc_to_bytes"(u64 *words, Py_ssize_t count)
    int check_signals "PyErr_CheckSignals"() except -1
    bint is_compiled "dc_is_compiled"() noexcept
