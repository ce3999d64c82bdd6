;;;; Compiles the driver and an assignment's Lisp into product.fas, once for a whole class.

(with-open-file (out "product.fas" :direction :output :element-type '(unsigned-byte 8))
  (dolist (source '("driver.lisp" "case.lisp"))
    (let ((compiled (compile-file source :verbose nil)))
      (load compiled :verbose nil)
      ;; In both Lisps, compiled files put end to end load as one.
      (with-open-file (in compiled :element-type '(unsigned-byte 8))
        (let ((bytes (make-array (file-length in) :element-type '(unsigned-byte 8))))
          (read-sequence bytes in)
          (write-sequence bytes out))))))

;; The grader takes what follows this character for the Lisp's name and version.
(let ((version (lisp-implementation-version)))
  (format t "~C~A ~A~%" (code-char 30) (lisp-implementation-type)
          (subseq version 0 (position #\Space version)))
  (finish-output))
