from libc.stdint cimport uint8_t, uint64_t

ctypedef uint8_t u8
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

    static inline int dc_popcount_anywhere(uint64_t x) {
        x -= (x >> 1) & 0x5555555555555555ULL;
        x = (x & 0x3333333333333333ULL) + ((x >> 2) & 0x3333333333333333ULL);
        return (int)((((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
    }
    #if defined(__GNUC__) && (defined(__POPCNT__) || defined(__aarch64__))
      #define dc_popcount __builtin_popcountll
    #elif defined(__GNUC__) && defined(__x86_64__)
      /* Virtual servers often lack the instruction, so each module asks as it is loaded. */
      #include <cpuid.h>
      static _Bool dc_has_popcnt;
      __attribute__((constructor)) static void dc_ask_processor(void) {
          unsigned a, b, c, d;
          dc_has_popcnt = __get_cpuid(1, &a, &b, &c, &d) && (c & bit_POPCNT);
      }
      static inline int dc_popcount(uint64_t x) {
          if (__builtin_expect(!dc_has_popcnt, 0)) return dc_popcount_anywhere(x);
          __asm__ volatile("popcnt %0, %0" : "+r"(x) : : "cc");  /* volatile: not before the test */
          return (int)x;
      }
    #else
      #define dc_popcount dc_popcount_anywhere
    #endif

    static inline PyObject *dc_to_text(const unsigned char *letters, Py_ssize_t count) {
        PyObject *text = PyUnicode_New(count, 127);
        if (text) memcpy(PyUnicode_1BYTE_DATA(text), letters, count);
        return text;
    }
    static inline PyObject *dc_empty_list(Py_ssize_t room) {
        PyObject *list = PyList_New(room);
        if (list) Py_SET_SIZE(list, 0);
        return list;
    }
    /* Cython's own append calls Python unless the list is half full. */
    static inline int dc_append(PyObject *list, PyObject *item) {
        Py_ssize_t size = PyList_GET_SIZE(list);
        if (size >= ((PyListObject *)list)->allocated) return PyList_Append(list, item);
        Py_INCREF(item);
        Py_SET_SIZE(list, size + 1);
        PyList_SET_ITEM(list, size, item);
        return 0;
    }
    #define dc_append_from(list, table, index) dc_append(list, PyList_GET_ITEM(table, index))
    /* Python's pop gives memory back, which the next append must ask for again. */
    static inline PyObject *dc_pop(PyObject *list) {
        Py_ssize_t last = PyList_GET_SIZE(list) - 1;
        PyObject *item = PyList_GET_ITEM(list, last);
        Py_SET_SIZE(list, last);
        return item;
    }
    static inline uint64_t dc_as_word(PyObject *number) {
        if (!PyLong_CheckExact(number)) return 0;
        size_t word = PyLong_AsSize_t(number);
        if (word != (size_t)-1 || !PyErr_Occurred()) return word;
        PyErr_Clear();
        return 0;
    }
    #define dc_bit(square) (1ULL << (square))
    #define dc_words_of(chunk) ((uint64_t *)PyBytes_AS_STRING(chunk))
    #define dc_to_bytes(words, count) PyBytes_FromStringAndSize((char *)(words), 8 * (count))
    #define dc_is_compiled() 1
    """
    int lsb "dc_lsb"(u64 bitboard) noexcept
    int msb "dc_msb"(u64 bitboard) noexcept
    u64 bit "dc_bit"(int square) noexcept
    u64 flip "dc_flip"(u64 bitboard) noexcept
    int popcount "dc_popcount"(u64 bitboard) noexcept
    u64 low_word "PyLong_AsUnsignedLongLongMask"(object number) except? 0xFFFFFFFFFFFFFFFF
    u64 as_word "dc_as_word"(object number) noexcept
    bytes to_bytes "dc_to_bytes"(u64 *words, Py_ssize_t count)
    u64 *words_of "dc_words_of"(bytes chunk) noexcept
    str to_text "dc_to_text"(u8 *letters, Py_ssize_t count)
    list empty_list "dc_empty_list"(Py_ssize_t room)
    int append "dc_append"(list items, object item) except -1
    int append_from "dc_append_from"(list items, list table, Py_ssize_t index) except -1
    object pop "dc_pop"(list items)
    int set_field "PyObject_GenericSetAttr"(object frozen, object name, object value) except -1
    int check_signals "PyErr_CheckSignals"() except -1
    bint is_compiled "dc_is_compiled"() noexcept
