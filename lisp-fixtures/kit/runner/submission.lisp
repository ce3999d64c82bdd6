;;;; Loading the support files, the cases' helpers and the student's file. Nothing is written.

(in-package :gabarito)

(defstruct problem
  file line message
  name                                  ; of the definition that was lost with the form
  grave)                                ; whether it would stop the compiler

(defvar *problems* '() "The latest first.")
(defvar *hollow* '() "The functions whose last definition does nothing.")
(defvar *loaded* '() "The files that a LOAD passes over, as they are loaded already.")
(defvar *set-up* '() "Each form that gave the Lisp its state, with its package, the latest first.")

(defun load-text (text file)
  (let ((*package* *package*) (*readtable* *readtable*) (line 1) (counted 0))
    (labels ((reach (start)
               (incf line (count #\Newline text :start (shiftf counted start) :end start)))
             (complain (message start &optional (grave t))
               (push (make-problem :file file :line (reach start) :message message
                                   :name (name-at text start) :grave grave)
                     *problems*))
             (take (form start)
               (announce (message :kit-loading :file file :line (reach start)))
               (multiple-value-bind (kind result) (guard (lambda () (load-form form)))
                 (cond ((and (eq kind :value) (null result)))
                       ((or (eq kind :value) (and (eq kind :error) (headed-p form 'defun)))
                        (complain (message :kit-uncompilable :message (condition-text result))
                                  start))
                       (t (complain (message :kit-form-failed :message (trouble kind result))
                                    start *interrupted*))))))
      (map-forms text #'take #'complain))))

(defun load-form (form)
  (when (headed-p form 'defun 'defmacro 'defmethod)
    (setq *hollow* (remove (second form) *hollow*))
    (when (hollow-p form)
      (push (second form) *hollow*)))
  (unless (headed-p form 'defun 'defmacro 'defstruct 'defclass 'defgeneric 'defmethod 'defconstant
                    'deftype 'define-condition 'defpackage 'in-package 'declaim)
    (push (cons form *package*) *set-up*))
  (prog1 (evaluate-top-level form)
    (connect-relays)))

(defun start-afresh ()
  "Gives the variables the values that they had after loading. The grader has a new Lisp for each
case, which the kit cannot."
  (loop for (form . package) in (reverse *set-up*)
        do (let ((*package* package))
             (guard (lambda ()
                      (when (headed-p form 'defvar)
                        (makunbound (second form)))
                      (evaluate-top-level form)))))
  (guard (lambda () (connect-relays :loaded t))))

(defun load-file (file)
  (unless (member (truename file) *loaded* :test #'equal)
    (push (truename file) *loaded*)
    (let ((*load-pathname* file) (*load-truename* (truename file)))
      (load-text (file-text file) (file-namestring file)))))

(defun load-neighbour (file &rest options)
  "The student's LOAD. The support files are loaded already, under whatever name it gives them."
  (declare (ignore options))
  (let ((source (ignore-errors (make-pathname :type "lisp" :defaults file))))
    (when (and source (not (member (file-namestring source) (setting :support) :test #'equalp)))
      (flet ((look-in (folder)
               (ignore-errors (probe-file (merge-pathnames source folder)))))
        (let ((found (or (look-in *load-truename*)
                         (and (member (file-namestring source) *loadable* :test #'equalp)
                              (look-in *home*)))))
          (when found
            (load-file found)))))
    t))

(defun load-groundwork ()
  "The cases get the support files and the helpers in a package that the student cannot disturb."
  (let ((*package* (find-package "GABARITO-CASE")))
    (dolist (name (setting :support))
      (load-text (file-text (merge-pathnames name *home*)) name))
    (note-support)
    (load-text (kit-text (kit-file "helpers")) "helpers.lisp")))

(defun share-names ()
  (dolist (name (setting :api))
    (when (eq (nth-value 1 (find-symbol name :cl-user)) :inherited)
      (shadow name :cl-user)))
  (share (append (setting :api) (setting :symbols)) (setting :loadable)))

(defun load-submission (file)
  (load-groundwork)
  (multiple-value-bind (functions methods variables) (claims (file-text file))
    (let ((taken (prepare-user-package functions methods variables)))
      (unless (member "LOAD" taken :test #'string=)
        (setf (fdefinition (find-symbol "LOAD" :cl-user)) #'load-neighbour)))
    ;; A name that is defined twice may be meant as two, one in each package.
    (furnish-packages (loop for (name . others) on functions
                            when (member name others :test #'string=)
                              collect name)))
  (prepare-relays)
  (push (truename (merge-pathnames "tests.lisp" *home*)) *loaded*)
  (let ((*package* (find-package :cl-user)))
    (load-file file))
  (guard (lambda () (connect-relays :loaded t)))
  (guard #'show-submission-to-cases))
