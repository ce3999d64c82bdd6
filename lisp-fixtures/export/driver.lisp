;;;; Runs one test on a submission, as the course did: it echoes each comment line of its
;;;; input, and prints the value of each form. It writes no file.
;;;;
;;;;   clisp -q -norc -E ISO-8859-1 driver.lisp projeto.lisp < test01/input

(defpackage "GABARITO-DRIVER" (:use "COMMON-LISP"))
(in-package "GABARITO-DRIVER")

(defvar *outer-restarts* '() "Those of this file's own loading, which are not for a submission.")

(defvar *all-values* nil "Whether a test shows every value of a form, or only the first.")

(defun skip-form (condition)
  "Goes past a package lock, or else leaves out the top-level form that failed, if it can."
  (when (search "lock" (princ-to-string condition))
    (continue condition))
  (let ((skip (find "SKIP" (compute-restarts) :key #'restart-name :test #'string=)))
    (when (and skip (not (member skip *outer-restarts*)))
      (invoke-restart skip))))

(defun load-submission (support file)
  (handler-case
      (let ((*standard-output* (make-broadcast-stream))
            (*error-output* (make-broadcast-stream))
            (*standard-input* (make-string-input-stream "")))
        (load (make-string-input-stream support) :compiling t)
        ;; The support files are loaded, so a submission has nothing left to load.
        (dolist (name '("LOAD" "COMPILE-FILE" "REQUIRE"))
          (shadow name)
          (setf (fdefinition (intern name)) (constantly t)))
        (setf *outer-restarts* (compute-restarts))
        (handler-bind ((error #'skip-form))
          (load file :compiling t)))
    (error (condition)
      (format *error-output* "~&~A cannot be read: ~A~%" (first ext:*args*) condition)
      (ext:exit 1))))

(defmacro with-course-syntax (&body body)
  "A submission may have changed how things are read and printed."
  `(with-standard-io-syntax
     (let ((*print-readably* nil)
           (*print-pretty* t)
           (*print-right-margin* 79)
           (custom:*pprint-first-newline* nil))
       ,@body)))

(defun answer (form)
  (let ((values (handler-case (let ((*standard-input* (make-string-input-stream "")))
                                (multiple-value-list (eval form)))
                  (error (condition) (list (format nil "error: ~A" condition))))))
    (with-course-syntax
      (format t "~A~{; ~A~}~%" (first values) (and *all-values* (rest values))))))

(defun run (input)
  (loop with after-form = nil
        for character = (peek-char nil input nil)
        while character
        do (case character
             (#\; (let ((comment (read-line input)))
                    (unless (shiftf after-form nil)
                      (write-line comment))))
             (#\Newline (read-char input) (setf after-form nil))
             ((#\Space #\Tab #\Return) (read-char input))
             (t (answer (with-course-syntax (read-preserving-whitespace input)))
                (setf after-form t)))))

(defun main (support *all-values*)
  (let ((input (ext:make-stream :input))
        (file (merge-pathnames (first ext:*args*) (ext:cd)))
        (*package* (find-package "COMMON-LISP-USER")))
    ;; The files that the course hands out are beside this one.
    (ext:cd (directory-namestring *load-truename*))
    (load-submission support file)
    (run input)))
