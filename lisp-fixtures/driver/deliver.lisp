;;;; Hands product.fas to the grader, on descriptor 5.

(with-open-file (in "product.fas" :element-type '(unsigned-byte 8))
  (let ((bytes (make-array (file-length in) :element-type '(unsigned-byte 8)))
        (out #+clisp (ext:make-stream 5 :direction :output :element-type '(unsigned-byte 8))
             #+sbcl (sb-sys:make-fd-stream 5 :output t :element-type '(unsigned-byte 8))))
    (read-sequence bytes in)
    (write-sequence bytes out)
    (finish-output out)))
