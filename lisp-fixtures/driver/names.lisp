;;;; Who sees which name. A submission lives in CL-USER, as in the course. Cases and
;;;; stand-ins have a package each, and share with it only the assignment's names, so a
;;;; submission's globals and helpers cannot disturb a case, nor a case the submission.

(in-package :gabarito)

(defvar *support* '() "The names that the support file defines.")

(defun share (names)
  (dolist (package '("GABARITO-CASE" "GABARITO-STAND-IN"))
    (import (mapcar (lambda (name) (intern name :cl-user)) names)
            (or (find-package package) (make-package package :use '(:common-lisp))))))

(defun defined-symbols (package)
  "The functions and variables that are at home in PACKAGE."
  (let ((package (find-package package)) (found '()))
    (do-symbols (symbol package found)
      (when (and (eq (symbol-package symbol) package) (or (fboundp symbol) (boundp symbol)))
        (push symbol found)))))

(defun note-support ()
  (setq *support* (defined-symbols "GABARITO-CASE")))

(defun copy-definition (from to)
  (cond ((macro-function from) (setf (macro-function to) (macro-function from)))
        ((fboundp from) (setf (fdefinition to) (fdefinition from))))
  (when (boundp from)
    (setf (symbol-value to) (symbol-value from))))

(defun lend-support (package except)
  "Gives PACKAGE a copy of the support file, less the names in EXCEPT."
  (dolist (symbol *support*)
    (unless (member (symbol-name symbol) except :test #'string=)
      (let ((copy (intern (symbol-name symbol) package)))
        (if (constantp symbol)
            (eval `(defconstant ,copy ',(symbol-value symbol)))
            (copy-definition symbol copy))))))

(defun prepare-user-package (functions variables)
  "Readies CL-USER for a submission that defines these names. Returns those of its
FUNCTIONS that the Lisp had already: each now has a symbol of its own."
  (lend-support :cl-user (append functions variables))
  (let ((taken (remove-if-not (lambda (name)
                                (multiple-value-bind (symbol status) (find-symbol name :cl-user)
                                  (and (eq status :inherited) (fboundp symbol))))
                              functions)))
    ;; The grader has joined the files and supplied the support file: nothing is left to load.
    (dolist (name '("LOAD" "COMPILE-FILE" "REQUIRE"))
      (shadow name :cl-user)
      (unless (member name functions :test #'string=)
        (setf (fdefinition (intern name :cl-user)) (constantly t))))
    (shadow taken :cl-user)
    taken))

(defun show-submission-to-cases ()
  "Lets a teacher's case call a function that is outside the assignment's API."
  (dolist (symbol (defined-symbols :cl-user))
    (multiple-value-bind (twin status) (intern (symbol-name symbol) "GABARITO-CASE")
      (unless (or (eq status :inherited) (fboundp twin) (boundp twin))
        (copy-definition symbol twin)))))

(defun globals ()
  "The name and the value of each variable that the submission can see."
  (loop for symbol being each present-symbol of :cl-user
        when (boundp symbol)
          collect (list symbol (symbol-value symbol))))

(defun read-forms (text package)
  (with-standard-io-syntax
    (let ((*package* (find-package package)) (*read-eval* nil))
      (read-from-string (concatenate 'string "(" text (string #\Newline) ")")))))
