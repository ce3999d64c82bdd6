;;;; Who sees which name. A submission lives in CL-USER, as in the course. Cases and
;;;; stand-ins have a package each, and share with it only the assignment's names, so a
;;;; submission's globals and helpers cannot disturb a case, nor a case the submission.

(in-package :gabarito)

(defvar *support* '() "The functions and variables that the support files define.")
(defvar *structural* '() "The names of their structures, slots and accessors.")
(defvar *loadable* '() "The Lisp files that were handed out, but are not loaded unasked.")
(defvar *withheld* '() "The symbols that were left blank for the submission to define.")
(defvar *other-packages* '() "Those that were there before the submission.")

(defun load-handout (file &rest options)
  "The grader has joined the submission's files and loaded the support files. Little is left."
  (declare (ignore options))
  (let* ((name (ignore-errors (format nil "~A.lisp" (pathname-name file))))
         (found (find name *loadable* :test #'equalp)))
    (or (not found) (load found :verbose nil))))

(defun fixed-random-state (&optional state)
  (make-random-state (if (eq state t) (load-time-value (make-random-state)) state)))

(defun confine (package &optional except)
  "Gives PACKAGE its own version of each function that would reach outside the run."
  (loop for (name function) on (list "LOAD" #'load-handout
                                     "COMPILE-FILE" (lambda (file &key &allow-other-keys) file)
                                     "REQUIRE" (constantly t)
                                     "MAKE-RANDOM-STATE" #'fixed-random-state)
          by #'cddr
        unless (member name except :test #'string=)
          do (shadow name package)
             (setf (fdefinition (intern name package)) function)))

(defun share (names loadable)
  (setq *loadable* loadable)
  (dolist (package '("GABARITO-CASE" "GABARITO-STAND-IN"))
    (import (mapcar (lambda (name) (intern name :cl-user)) names)
            (or (find-package package) (make-package package :use '(:common-lisp)))))
  (confine "GABARITO-CASE"))

(defun definedp (symbol)
  (or (fboundp symbol) (boundp symbol)))

(defun home-symbols (package wanted-p)
  (loop for symbol being each present-symbol of package
        when (and (eq (symbol-package symbol) (find-package package)) (funcall wanted-p symbol))
          collect symbol))

(defun defined-symbols (package)
  "The functions and variables that are at home in PACKAGE."
  (set-difference (home-symbols package #'definedp) '("LOAD" "COMPILE-FILE" "REQUIRE" "MAKE-RANDOM-STATE")
                  :test #'string=))

(defun note-support ()
  (let ((types (home-symbols "GABARITO-CASE" (lambda (name) (find-class name nil)))))
    (setq *structural*
          (append types
                  (home-symbols "GABARITO-CASE" #'setf-place-p)
                  (loop for type in types append (class-slot-names (find-class type))))
          *support* (set-difference (defined-symbols "GABARITO-CASE") *structural*))))

(defun copy-definition (from to)
  (cond ((macro-function from) (setf (macro-function to) (macro-function from)))
        ((fboundp from) (setf (fdefinition to) (fdefinition from))))
  (when (boundp from)
    (setf (symbol-value to) (symbol-value from))))

(defun lend-support (package)
  "Gives PACKAGE a copy of the support files. Types cannot be copied, so those are shared."
  (shadowing-import *structural* package)
  (dolist (symbol *support*)
    (let ((copy (intern (symbol-name symbol) package)))
      (cond ((member copy *withheld*))
            ((constantp symbol) (eval `(defconstant ,copy ',(symbol-value symbol))))
            (t (when (specialp symbol) (proclaim `(special ,copy)))
               (copy-definition symbol copy))))))

(defun prepare-user-package (functions methods variables)
  "Readies CL-USER for a submission that seems to define these names. Returns those of its
FUNCTIONS and METHODS that the Lisp had already: each now has a symbol of its own."
  (flet ((taken-p (name &optional (is-free #'null))
           (multiple-value-bind (symbol status) (find-symbol name :cl-user)
             (and (eq status :inherited) (fboundp symbol)
                  (not (funcall is-free (fdefinition symbol))))))
         (genericp (function) (typep function 'generic-function)))
    (let ((taken (union (remove-if-not #'taken-p functions)
                        (remove-if-not (lambda (name) (taken-p name #'genericp)) methods)
                        :test #'string=))
          (lent (intersection (append functions methods variables) *support* :test #'string=)))
      (shadow taken :cl-user)
      (setq *withheld* (mapcar (lambda (name) (intern (string name) :cl-user)) (append taken lent))
            *other-packages* (list-all-packages))
      (lend-support :cl-user)
      (confine :cl-user taken)
      taken)))

(defun furnish-packages (except)
  "Has each package that the submission defines start with the symbols of CL-USER, less the
names in EXCEPT. So the API means the same wherever it is written."
  (let ((names (loop for symbol being each present-symbol of :cl-user
                     unless (member symbol except :test #'string=)
                       collect (symbol-name symbol)))
        (expander (macro-function 'defpackage)))
    (flet ((furnished (form)
             (let ((own (loop for option in (cddr form)
                              when (consp option)
                                append (case (first option)
                                         (:shadow (rest option))
                                         ((:import-from :shadowing-import-from) (cddr option))))))
               `(,@(remove :intern form :key (lambda (item) (and (consp item) (first item))))
                 (:shadowing-import-from :cl-user ,@(set-difference names own :test #'string=))))))
      (unlocked (setf (macro-function 'defpackage)
                      (lambda (form environment)
                        (funcall expander (furnished form) environment)))))))

(defun submission-symbols ()
  "The functions and variables of CL-USER, and of the packages that the submission made."
  (loop for package in (cons :cl-user (set-difference (list-all-packages) *other-packages*))
        unless (eql (search "GABARITO-" (package-name package)) 0)
          append (defined-symbols package)))

(defun show-submission-to-cases ()
  "Lets a teacher's case call a function that is outside the assignment's API."
  (dolist (symbol (defined-symbols :cl-user))
    (multiple-value-bind (twin status) (intern (symbol-name symbol) "GABARITO-CASE")
      (unless (or (eq status :inherited) (definedp twin))
        (copy-definition symbol twin)))))

(defun globals ()
  "The name and the value of each of the submission's variables."
  (loop for symbol in (submission-symbols)
        when (boundp symbol)
          collect (list symbol (symbol-value symbol))))

(defun read-forms (text package)
  (with-standard-io-syntax
    (let ((*package* (find-package package)) (*read-eval* nil))
      (read-from-string (concatenate 'string "(" text (string #\Newline) ")")))))
