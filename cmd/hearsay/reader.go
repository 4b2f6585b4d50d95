package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"sync"

	"github.com/spf13/cobra"

	"hearsay/extractor"
	"hearsay/extractor/chat"
	"hearsay/server"
	"hearsay/server/ingest"
)

// readerFlags choose what reads the articles: the built-in reader, or a language model.
type readerFlags struct {
	builtIn    extractor.Options
	endpoint   chat.Endpoint
	part       int
	vocabulary vocabularyFlag
	chat       *chat.Reader
}

func (f *readerFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.builtIn.ModelDir, "model", "", "read with the weights in this `folder`, in place of the built-in ones")
	cmd.Flags().Var(count{value: &f.builtIn.Workers}, "workers", "read on at most `N` threads (default: one for each core)")
	cobra.CheckErr(cmd.MarkFlagDirname("model"))
	f.addEndpoint(cmd)
	cmd.Flags().Var(count{value: &f.part}, "reader-part", "send the language model `N` characters at a time (default 4000)")
	cmd.Flags().StringVar(&f.endpoint.CacheDir, "reader-cache", "", "keep the language model's answers in this `folder`, or \"off\" (default: in your cache folder)")
	f.vocabulary.add(cmd)
}

// addEndpoint adds only the flags that name a language model.
func (f *readerFlags) addEndpoint(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.endpoint.URL, "reader", "", "use the language model at this OpenAI-compatible `URL`; its key is HEARSAY_READER_KEY")
	cmd.Flags().StringVar(&f.endpoint.Model, "reader-model", "", "the language model's `name`")
	cmd.Flags().DurationVar(&f.endpoint.Timeout, "reader-timeout", chat.DefaultTimeout, "how long the language model may take over one request")
}

// client is nil when no language model is named.
func (f *readerFlags) client(cacheDir string) (*chat.Client, error) {
	endpoint := f.endpoint
	switch {
	case endpoint.URL == "" && endpoint.Model == "":
		return nil, nil
	case endpoint.URL == "" || endpoint.Model == "":
		return nil, usagef("--reader and --reader-model go together")
	case f.builtIn.ModelDir != "":
		return nil, usagef("--model and --reader each name a reader; give one")
	case endpoint.Timeout <= 0:
		return nil, usagef("--reader-timeout must be more than 0")
	}
	endpoint.Key, endpoint.CacheDir = os.Getenv("HEARSAY_READER_KEY"), cacheDir
	client, err := chat.NewClient(endpoint)
	if err != nil {
		return nil, usagef("%w", err)
	}
	return client, nil
}

func (f *readerFlags) cacheDir() string {
	if f.endpoint.CacheDir == "off" {
		return ""
	}
	if home, err := os.UserCacheDir(); err == nil && f.endpoint.CacheDir == "" {
		return filepath.Join(home, "hearsay", "answers")
	}
	return f.endpoint.CacheDir
}

// configure gives a pipeline its reader. The built-in model loads when it is first needed, and one named by --model at once, to fail early.
func (f *readerFlags) configure(options *ingest.Options) error {
	options.Workers = f.builtIn.Workers
	client, err := f.client(f.cacheDir())
	if err != nil {
		return err
	}
	if client != nil {
		f.chat, err = chat.NewReader(client, f.vocabulary.Glossary, f.part)
		options.Reader, options.Source.AnyLanguage = func() (ingest.Reader, error) { return f.chat, nil }, true
		return err
	}
	options.Reader = sync.OnceValues(func() (ingest.Reader, error) { return extractor.New(f.builtIn) })
	if f.builtIn.ModelDir != "" {
		_, err = options.Reader()
	}
	return err
}

// account says what a language model's reading kept, dropped and cost.
func (f *readerFlags) account() string {
	if f.chat == nil {
		return ""
	}
	return f.chat.Account()
}

// asking is how questions are understood: by the rules, and then by the language model if one is named.
func (f *readerFlags) asking() (server.Asking, error) {
	client, err := f.client("")
	if client == nil {
		return server.Asking{}, err
	}
	return server.Asking{Model: questionModel{client}}, nil
}

type questionModel struct{ client *chat.Client }

func (m questionModel) Complete(ctx context.Context, instructions, input string, schema json.RawMessage) (answer json.RawMessage, err error) {
	err = m.client.Complete(ctx, instructions, input, schema, &answer)
	return answer, err
}
