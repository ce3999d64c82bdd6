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
