;;; Correct, but it leaves the printer and the reader in an odd state.

(setf *print-case* :downcase *print-base* 2 *print-radix* t *print-length* 1 *print-level* 1
      *print-readably* t *read-default-float-format* 'double-float *read-base* 16)
(setf *standard-output* (make-broadcast-stream))
