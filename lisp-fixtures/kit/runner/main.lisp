;;;; From the command line to the exit status: 0 when all passed, and otherwise 1.

(in-package :gabarito)

(defun refuse (id &rest blanks)
  (let ((*screen* *status-line*))
    (if blanks (tell (apply #'message id blanks)) (show (message id)))
    (throw 'passed nil)))

(defun readable-file (name)
  (let ((file (ignore-errors (named-file name))))
    (if (ignore-errors (file-text file)) file (refuse :kit-no-file :file name))))

(defun chosen-part (name)
  (or (part-named name)
      (refuse :kit-no-function :function name :message (listed (mapcar #'part-name *parts*)))))

(defun test (&optional name function &rest others)
  (when (or (null name) others (member name '("-h" "--help") :test #'string=))
    (refuse :kit-usage))
  (read-assignment)
  (share-names)
  (let ((file (readable-file name))
        (parts (if function (list (chosen-part function)) (remove-if-not #'part-asked *parts*)))
        ;; Code opens what the course hands out by its bare name.
        (*default-pathname-defaults* *home*))
    (tame-the-lisp)
    (load-submission file)
    (run-parts parts)
    (announce)
    (settle-blame)
    (with-plain-syntax (report name (not function)))
    (and (subsetp parts (parts-in :kit-passing :kit-untested))
         (notany #'problem-grave *problems*)
         (not *interrupted*))))

(defun main (home)
  (setq *home* home
        *messages* (kit-data "messages")
        *folds* (kit-data "folds"))
  (let ((passed (catch 'passed
                  (handler-case (apply #'test (command-line))
                    (file-error (condition)
                      (announce)
                      (refuse :kit-incomplete :file (file-error-pathname condition)))))))
    (finish-output *screen*)
    (finish-output *status-line*)
    (leave (if passed 0 1))))
