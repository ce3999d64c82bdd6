;;; Correct, but it takes names of the support file, of the cases and of the Lisp itself.

(defun ignore-value (value) value)
(defun random-element () 4)
(defun board () (error "not the cases' BOARD"))
(defun rows () (error "not the cases' ROWS"))
(defun second (list) (declare (ignore list)) (error "not the Lisp's SECOND"))
(defun write-string () (error "not the Lisp's WRITE-STRING"))
(defconstant b 1)
(defconstant e 2)
(defparameter peca-o0 (make-array '(2 2) :initial-element t))

(defun qualidade (state)
  (setf a state plan nil t1 nil)
  (- (estado-pontos a)))
