;;; Loaded on both sides: turns all that a form did into data that both print alike.

(defvar *notes*)
(defvar *special* 0)

(defun special-value () *special*)

(defun note (value)
  (push value *notes*)
  value)

(defun spy (function)
  (lambda (&rest arguments)
    (note (copy-list arguments))
    (apply function arguments)))

(defun plain (object depth)
  "A copy that has no cycle, and nothing whose printing is in question."
  (flet ((inner (part) (plain part (1- depth))))
    (cond ((= depth 0) :deep)
          ((consp object) (cons (plain (car object) (floor depth 3)) (inner (cdr object))))
          ((functionp object) :function)
          ((characterp object) (vector :character (char-code object)))
          ((stringp object) (cons :string (map 'list #'char-code object)))
          ((vectorp object) (map 'vector #'inner object))
          (t object))))

(defun tails (object)
  (do ((tails (list object) (cons (cdar tails) tails)))
      ((or (atom (car tails)) (nth 8 tails)) tails)))

(defun call (name &rest arguments)
  "The result, what is left in the arguments, and which parts of them the result shares."
  (let* ((parts (mapcan #'tails arguments))
         (result (apply name arguments)))
    (list result arguments
          (mapcar (lambda (tail) (position tail parts :test #'eq)) (tails result)))))

(defun observe (thunk)
  (let* ((*notes* nil)
         (*special* 0)
         (result (ignore-errors (list (funcall thunk)))))
    (format t "~%RESULT ~S~%"
            (and result (plain (list (car result) (reverse *notes*)) 200)))))
