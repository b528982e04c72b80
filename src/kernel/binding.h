/* What the files that face Python share. */
#pragma once

#include <Python.h>
#include <stdlib.h>
#include <string.h>
#include "kernel.h"

/* A converter for the "O&" format, from a capsule to a `const Ranking *`. */
int to_ranking(PyObject *capsule, void *ranking);

/* strength.c */
PyObject *strength(PyObject *module, PyObject *const *args, Py_ssize_t count, PyObject *keywords);
PyObject *bind_cards(PyObject *module, PyObject *args);
PyObject *bind_ranking(PyObject *module, PyObject *capsule);
