"""Writes a SmolLM2 model from the hub as GGUF. llama.cpp's own converter would pull in PyTorch for this."""
import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  Teaches numpy the bfloat16 that the weights are stored in.
import numpy
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

name, target = sys.argv[1:]
FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
config_path, tokenizer_path, _, weights_path = (Path(hf_hub_download(name, file)) for file in FILES)
config = json.loads(config_path.read_text())
tokenizer = json.loads(tokenizer_path.read_text())
heads, shared_heads, layers = config["num_attention_heads"], config["num_key_value_heads"], config["num_hidden_layers"]

writer = gguf.GGUFWriter(target, "llama")
writer.add_name(name)
writer.add_block_count(layers)
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads)
writer.add_head_count_kv(shared_heads)
writer.add_rope_freq_base(config["rope_theta"])
writer.add_rope_dimension_count(config["hidden_size"] // heads)
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

vocabulary = tokenizer["model"]["vocab"]
tokens = sorted(vocabulary, key=vocabulary.get)
special = {token["content"] for token in tokenizer["added_tokens"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
gguf.SpecialVocab(config_path.parent, load_merges=True).add_to_gguf(writer)


def interleave(weights, head_count):
    """The hub's layout splits each rotary pair over the halves of a head, and llama.cpp wants them side by side."""
    return weights.reshape(head_count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
for source, stored in load_file(weights_path).items():
    weights = stored.astype(numpy.float32)
    if source.endswith(("q_proj.weight", "k_proj.weight")):
        weights = interleave(weights, heads if "q_proj" in source else shared_heads)
    kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
    writer.add_tensor(names.get_name(source, try_suffixes=(".weight",)), gguf.quants.quantize(weights, kind), raw_dtype=kind)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
