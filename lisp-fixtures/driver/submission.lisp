;;;; Compiling and loading a submission. The grader puts (AT n) before each top-level
;;;; form, so that a warning, an error or a death can be pinned on the form that caused it.

(in-package :gabarito)

(defvar *form-limit* 0 "CPU milliseconds for one top-level form.")
(defvar *replaceable* '() "The API's functions: no call to one may be compiled away.")

(defun reach (index)
  (finish-output *standard-output*)
  (reply :at index)
  (limit-cpu *form-limit*)
  ;; After every form, so that boards made while loading are the stand-ins' too.
  (connect-relays))

(defmacro at (index)
  `(progn (eval-when (:compile-toplevel :load-toplevel :execute)
            (reach ,index))
          ;; CLISP's compiler heeds a file's own declarations first, and DEFSTRUCT makes some.
          (declaim (notinline ,@*replaceable*))))

(defun begin (&key functions methods variables repeated replaceable form-limit)
  ;; These hold the helpers and the stand-ins.
  (mapc #'c-unlink '("job.lisp" "kit.fas"))
  (setq *replies* (descriptor-stream 4 :output)
        *form-limit* form-limit
        *replaceable* (mapcar (lambda (name) (intern name :cl-user)) replaceable))
  (tame-the-lisp)
  (dolist (name (prepare-user-package functions methods variables))
    (reply :redefines name))
  ;; A name that is defined twice may be meant as two, one in each package.
  (furnish-packages repeated))

(defun run-or-give-up (function)
  "Calls FUNCTION. When it fails, the grader starts again without the form at fault."
  (multiple-value-bind (kind message)
      (guard (lambda ()
               (handler-bind ((package-error #'continue-past-lock))
                 (let ((*package* (find-package :cl-user)))
                   (funcall function))))
             #'condition-text)
    (limit-cpu 0)
    (finish-output *standard-output*)
    (unless (eq kind :value)
      (when (eq kind :error)
        (reply :rejected message))
      (c-exit 1))))

(defun continue-past-lock (condition)
  (when (search "lock" (brief-text condition) :test #'char-equal)
    (continue condition)))

(defun evaluate-source (file wanted-p)
  "Evaluates the forms of FILE that are WANTED-P, and goes on after one that fails."
  (with-open-file (in file :external-format #+clisp charset:utf-8 #+sbcl :utf-8)
    (loop (let ((form (let ((*read-base* 10)) (read in nil in))))
            (when (eq form in)
              (return))
            (when (funcall wanted-p form)
              (multiple-value-bind (kind message)
                  (guard (lambda () (eval form)) #'condition-text)
                (unless (eq kind :value)
                  (reply :failed (or message "ran out of stack or memory")))))))))

(defun function-definition-p (form)
  (and (consp form) (member (first form) '(at defun defmacro defpackage in-package))))

(defun report-warning (condition)
  (reply :warning (brief-text condition))
  (muffle-warning condition))

(defun build (&rest options &key joined &allow-other-keys)
  "Compiles submission.lisp as the course did. JOINED says that it was several files,
whose macros could call the functions of the files before."
  (apply #'begin :allow-other-keys t options)
  (run-or-give-up
   (lambda ()
     (when joined
       (handler-bind ((warning #'muffle-warning))
         (let ((*package* *package*))
           (evaluate-source "submission.lisp" #'function-definition-p))))
     (handler-bind ((warning #'report-warning))
       (unless (compile-file "submission.lisp" :output-file "product.fas" :verbose nil)
         (error "the compiler gave up"))))))

(defun load-submission ()
  ;; CLISP's loader can skip a form that fails. SBCL compiles whatever it evaluates.
  #+clisp (handler-bind ((error (lambda (condition)
                                  (continue-past-lock condition)
                                  (reply :failed (condition-text condition))
                                  (invoke-restart (find "SKIP" (compute-restarts)
                                                        :key #'restart-name :test #'string=)))))
            (load "submission.fas" :verbose nil))
  #+sbcl (evaluate-source "submission.lisp" (constantly t)))
