;;;; Trying an edit of the submission in one fork, and seeing which of its expressions run.

(in-package :gabarito)

(defvar *place* nil "The number of the innermost marked expression in progress.")
(defvar *told* (make-hash-table) "For each marked expression, what has been said of it.")

(defun redefine (form compiled)
  (let ((name (second form)))
    (when (eq (first form) 'defvar)
      (makunbound name))
    (if compiled (funcall (compile nil `(lambda () ,form))) (eval form))
    ;; A table that was filled as the file loaded holds the relay.
    (let ((relay (find name *relays* :key #'relay-name)))
      (when (and relay (eq (first form) 'defun))
        (setf (relay-own relay) (fdefinition name))))))

(defun patch (text compiled)
  "Evaluates the definitions in TEXT. Compiling costs more than running a few small inputs."
  (let ((*package* (find-package :cl-user))
        (*error-output* (make-broadcast-stream)))
    (handler-bind ((warning #'muffle-warning)
                   (error #'continue))
      (with-input-from-string (in text)
        (loop for form = (read in nil) while form do (redefine form compiled))))))

(defun tell-of-place (sort)
  (unless (member sort (gethash *place* *told*))
    (push sort (gethash *place* *told*))
    (reply :ran *place* sort)))

(defun leave-place (&rest values)
  (tell-of-place (typecase (first values)
                   (number 'number)
                   (list 'list)
                   (symbol 'symbol)
                   (function 'function)
                   (t 'object)))
  (values-list values))

(defmacro place (number form)
  `(let ((*place* ,number))
     (tell-of-place nil)
     (multiple-value-call #'leave-place ,form)))
