"""The hot path: plain Python that Cython compiles, each module with the ``.pxd`` beside it.

A ``.pxd`` only gives C types to the names in its ``.py``. Code here must mean the same with
Python's integers and with C's, so it follows these rules:

- ``BIT[square]``, never ``1 << square``, which is a 32-bit shift in C.
- A product or left shift that can pass 64 bits is masked with ``ALL``.
- ``~x`` appears only as ``y & ~x``.
- Every constant and table that a module imports is declared in its ``.pxd``. One left out stays
  a Python object, and costs many times the speed while the answers stay right.
- A table is copied by assignment, ``BIT = geometry.BIT``: Cython cannot import into an array.
- A table that needs one comprehension inside another is built in an uncompiled module. At the top
  level of a compiled one, Cython 3.3 loses a reference to ``None`` each time the inner one runs.
- A C array cannot be filled by tuple unpacking, or unpacked with a star.
- A buffer is a list or a ``bytearray`` made under ``if not bits.is_compiled()``, and a C array
  in the ``.pxd``. Both have one size, so uncompiled tests catch an overrun.
- ``__init__`` cannot be typed in a ``.pxd``, so it hands its work to a method that can.
- Indices are unchecked and never negative, in lists too.
- C arrays are unchecked, so arguments are validated before they get here.
"""
