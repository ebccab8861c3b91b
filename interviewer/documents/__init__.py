"""Files in: resumes, postings, transcripts and tables."""

from .document import Document, pasted, read_document, read_documents
from .formats import DOCUMENT_FORMATS
from .rows import Row
from .source import Source, Upload
from .tables import TABLE_FORMATS, read_table
from .transcripts import TRANSCRIPT_FORMATS, read_transcript

__all__ = [
    "DOCUMENT_FORMATS",
    "TABLE_FORMATS",
    "TRANSCRIPT_FORMATS",
    "Document",
    "Row",
    "Source",
    "Upload",
    "pasted",
    "read_document",
    "read_documents",
    "read_table",
    "read_transcript",
]
